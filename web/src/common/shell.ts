// Commands for a user to type.

/** The words as one line, in which a shell takes each of them as it is. */
export function commandLine(words: string[]): string {
  return words.map(quoted).join(" ");
}

/** A path as a word of a command. One that starts with a dash would be read as a flag. */
export function pathWord(path: string): string {
  return path.startsWith("-") ? `./${path}` : path;
}

function quoted(word: string): string {
  if (/^[\p{L}\p{N}_.,/-]+$/u.test(word)) return word;
  // Double quotes work on Windows too, but a shell acts on these characters inside them.
  if (!/["$`!]/.test(word)) return `"${word}"`;
  return `'${word.replaceAll("'", "'\\''")}'`;
}
