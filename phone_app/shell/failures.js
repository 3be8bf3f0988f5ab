// Turns the shell's errors into messages for the player.

/** Is thrown with a message that can be shown to the player as it is. */
export class Failure extends Error {}

export const isStorageFull = (error) => error?.name === "QuotaExceededError";

export function errorMessage(error) {
  if (error instanceof Failure) return error.message;
  if (isStorageFull(error)) return "This phone has no room left. Free some space, and try again.";
  return "The browser would not let the app use its storage. Try again, or close the app and open it again.";
}
