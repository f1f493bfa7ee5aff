import type { Message } from '../../messages/message.ts';

export interface Judgement {
  right: boolean;
  /** It never quotes the key, so it can be shown while others are still answering. */
  reason: Message;
  /** Wrong, but close enough that a host may want to look at it. */
  near: boolean;
  /** The reason says no more than "right" or "wrong", so it is not worth showing. */
  plain: boolean;
}
