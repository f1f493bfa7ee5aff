import { messages } from '../../message.ts';

/** Each code's title, and the faults that are not the sender's. */
export default messages('problem', {
  invalid_request: 'Invalid request',
  unauthorized: 'Unauthorized',
  forbidden: 'Forbidden',
  not_found: 'Not found',
  not_your_turn: 'Not your turn',
  wrong_phase: 'Not now',
  stale_step: 'The game has moved on',
  already_done: 'Already done',
  name_taken: 'Name taken',
  room_full: 'Room full',
  ends_game: 'It would end the game',
  conflict: 'Conflict',
  too_large: 'Too large',
  invalid_move: 'Against the rules',
  invalid_file: 'Unreadable file',
  pack_too_small: 'Pack too small',
  busy: 'Busy',
  internal: 'Our fault',
  diskFull: "The server's disk is full or failing. Free some space on it, then try again.",
  storeBusy: 'The store is busy. Send the request again.',
  newerFormat: 'This was stored by a later release of Primetime. Upgrade to open it.',
  ourFault: "Something went wrong on our side. The request's id is {requestId}.",
});
