const KEPT_MS = 8000;

/** Says a sentence to screen readers. Each gets a line of its own, so that two in a row are both read. */
export function announce(text: string): void {
  const line = document.createElement('p');
  line.textContent = text;
  document.getElementById('announcements')?.append(line);
  setTimeout(() => line.remove(), KEPT_MS);
}
