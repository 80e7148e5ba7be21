/** The control with which a choice has been made. It is no longer in use, though it has the focus. */
let finished: EventTarget | null = null;
/** The last key, if no pointer came after it. */
let lastKey = "";
let pause = 0;

/** The arrows change a closed list at each press, so only a pause shows that the choice is made. */
const choiceMilliseconds = 1500;

function use(key: string): void {
  clearTimeout(pause);
  lastKey = key;
}

function noteChoice({ target }: Event): void {
  const isList = target instanceof HTMLSelectElement;
  const steps = /^(Arrow|Page|Home|End)/.test(lastKey);
  finished = !lastKey || (isList && !steps) ? target : null;
  if (isList && steps) pause = setTimeout(() => (finished = target), choiceMilliseconds);
}

addEventListener("pointerdown", () => ([lastKey, finished] = ["", null]), true);
addEventListener("keydown", (event) => use(event.altKey ? "Alt" : event.key), true);
addEventListener("change", noteChoice, true);
addEventListener("focusout", () => (finished = null), true);

export function isTextBox(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("textarea, input:not([type=checkbox], [type=range])");
}

export function isUndo({ ctrlKey, metaKey, shiftKey, code }: KeyboardEvent): boolean {
  return (ctrlKey || metaKey) && code === "KeyZ" && !shiftKey;
}

function isForControl({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog")) return true;
  if (isTextBox(target)) return !key.startsWith("Page");
  if (target === finished) return false;
  if (target.matches("select"))
    return key === "ArrowUp" || key === "ArrowDown" || (key.length === 1 && !ctrlKey && !metaKey);
  return target.matches("[type=range]:not([name=position])") && key.startsWith("Arrow");
}

/** Gives a mode the keys that no control in use has a need for. The handler prevents the default of those it takes. */
export function listenForKeys(handle: (event: KeyboardEvent) => void, signal: AbortSignal): void {
  const listen = (event: KeyboardEvent): void => {
    const { target } = event;
    if (!isForControl(event)) handle(event);
    if (!(target instanceof HTMLElement) || target.closest("dialog")) return;
    // Enter ends the typing. Firefox changes a list even by a key whose default is prevented.
    const done = isTextBox(target) ? event.key === "Enter" && !event.isComposing : event.defaultPrevented;
    if (done && target.matches("select, input:not([type=range], [type=checkbox])")) target.blur();
  };
  addEventListener("keydown", listen, { signal });
}
