// Data that was put into the page when it was made.

/** The JSON in the script element with this id. */
export function embedded<T>(id: string): T {
  return JSON.parse(document.getElementById(id)?.textContent ?? "") as T;
}
