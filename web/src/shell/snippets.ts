// HTML that puts what is on the screen into another page.
import { linkToView } from "../address/address.js";
import { Draft } from "../board/draft.js";
import { longNames } from "../engine/shared.js";
import type { Maze, Params } from "../engine/types.js";
import type { Tag } from "../ui/mode.js";

function html(name: string, attributes: Params): string {
  const written = Object.entries(attributes).map(([attribute, value]) => {
    // JSON reads better between single quotes.
    const quote = value.includes('"') ? "'" : '"';
    const text = value.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll("'", "&#39;");
    return value ? ` ${attribute}=${quote}${text}${quote}` : ` ${attribute}`;
  });
  return `<${name}${written.join("")}></${name}>`;
}

export function elementSnippet({ name, recipe, attributes }: Tag, maze: Maze, script: string): string {
  const names: Params = longNames;
  const fields = Object.entries(recipe ?? {}).filter(([field]) => field !== "algo");
  const content = recipe
    ? Object.fromEntries(fields.map(([field, value]) => [names[field], value]))
    : maze.code
      ? { code: maze.code }
      : { maze: new Draft(maze, maze.layout).json() };
  return `${html("script", { src: script })}\n${html(name, { ...attributes, ...content })}`;
}

export function frameSnippet(): string {
  const src = linkToView({ embed: "1" });
  return html("iframe", {
    src,
    title: document.title,
    width: "900",
    height: "500",
    style: "border: 0; max-width: 100%",
  });
}
