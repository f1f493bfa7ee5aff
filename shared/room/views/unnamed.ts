import type { Envelope } from './schema.ts';

type Replies = Pick<Envelope, 'waitingFor' | 'replied' | 'unnamed'>;

/** The view, telling of no seat but these whether it has replied. */
export function unnamed<View extends Replies>(view: View, own: string[]): View {
  const ours = (seats: string[]): string[] => seats.filter((seat) => own.includes(seat));
  return { ...view, waitingFor: ours(view.waitingFor), replied: ours(view.replied), unnamed: true };
}
