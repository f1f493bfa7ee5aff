import { tabStore } from '../storage.ts';

// Where somebody was going when they were asked to sign in. The tab keeps it, since following a link or beginning a
// lesson loads the page again.

const NAME = 'after-sign-in';

export function comeBackHere(): void {
  tabStore.write(NAME, location.pathname + location.hash);
}

export function forgetDestination(): void {
  tabStore.write(NAME, undefined);
}

export function takeDestination(): string {
  const destination = tabStore.read<string>(NAME) ?? '/teacher';
  forgetDestination();
  return destination;
}
