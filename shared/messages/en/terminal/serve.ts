import { phrases } from '../../message.ts';

export default phrases({
  badPort: '--port takes 0 to 65535, not "{port}".',
  emptyHost: '--host needs an address, such as 127.0.0.1.',
  emptyData: '--data needs a folder.',
  badDynamodb: '--dynamodb takes a URL such as http://127.0.0.1:8000, not "{url}".',
  badRooms: 'PRIMETIME_ROOMS is "owner" or "anyone", not "{rooms}".',
  badOwnerKey: 'PRIMETIME_OWNER_KEY travels in a header, so it must be ASCII with no spaces.',

  onAir: 'Primetime is on the air.',
  // The addresses on these lines start in the same column.
  computer: 'This computer  {url}',
  phones: 'Phones         {url}',
  noPhones: 'Phones         cannot join, as the server is on no network',
  ownerLink: "Owner's link   {url}",
  ownerPage: "Owner's link   {url} (with PRIMETIME_OWNER_KEY)",
});
