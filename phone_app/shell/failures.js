// What can go wrong in the shell, in the player's words.

/** Its message is a sentence for the player. */
export class Failure extends Error {}

export const isFull = (error) => error?.name === "QuotaExceededError";

export function inWords(error) {
  if (error instanceof Failure) return error.message;
  if (isFull(error)) return "This phone has no room left. Free some space, and try again.";
  return "The browser would not let the app use its storage. Try again, or close the app and open it again.";
}
