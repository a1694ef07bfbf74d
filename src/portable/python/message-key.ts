// A program shares its process with our Python, so it can write to our connection. Our own lines begin with a key.

/** It goes to `messages.py` with the settings. */
export const MESSAGE_KEY = crypto.getRandomValues(new Uint32Array(4)).join('-');

/** The message on a line of the connection, or nothing for a line that the program wrote. */
export function messageIn(line: string): unknown {
  if (!line.startsWith(MESSAGE_KEY)) return undefined;
  try {
    return JSON.parse(line.slice(MESSAGE_KEY.length));
  } catch {
    return undefined;
  }
}
