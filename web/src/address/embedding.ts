/**
 * Whether the page shows one view alone. In a frame it always does, since a static host cannot refuse to be
 * framed. It then leaves the history and the saved games alone.
 */
export const embedded = window.top !== window.self || new URLSearchParams(location.search).get("embed") === "1";
