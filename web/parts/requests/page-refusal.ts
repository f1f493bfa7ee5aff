import { ApiError } from '../../../shared/api/transport.ts';

/** A "no" from the page itself, which forms show as they show the server's: by its detail, and never its title. */
export function pageRefusal(detail: string): ApiError {
  return new ApiError({ status: 409, code: 'conflict', title: '', detail });
}
