/** How each of zod's own English messages starts. */
export const ZOD_WORDS =
  /too (small|big):|invalid (input|option|string|number|key|value|element|discriminator)|unrecognized key/i;
