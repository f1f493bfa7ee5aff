/** For a form's `onInvalidCapture`. A browser says nothing about a bad field that is folded away, and sends nothing. */
export function unfoldInvalid({ target }: Event): void {
  for (let around = target as Element | null; around; around = around.parentElement) {
    if (around instanceof HTMLDetailsElement) around.open = true;
  }
}
