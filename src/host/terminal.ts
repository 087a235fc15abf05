/** Control characters in a user's file, seed or script must not reach the terminal as commands. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\ufffd");
}
