import { phrases } from '../../message.ts';

/** What `--help` prints. Commands, flags and their values are typed as they stand, so they are not translated. */
export default phrases({
  usage: 'Usage: primetime COMMAND [OPTIONS]',
  moreHelp: '"primetime COMMAND --help" lists the options, and "primetime --version" gives the version.',
  noSuchCommand: 'There is no command "{name}". Try "primetime --help".',

  serveSummary: 'Run the site, the API and the socket on this machine',
  serve: `Usage: primetime serve [OPTIONS]

  --port PORT       The port for everything (default 5500)
  --host ADDRESS    The one address to listen on (default: all, so that phones can join)
  --data DIR        Where rooms, packs and the owner key are kept (default .primetime)
  --dynamodb URL    Use this DynamoDB endpoint in place of the embedded one; servers may share it

Environment:
  PRIMETIME_OWNER_KEY     The owner key (default: made once, and kept in DIR)
  PRIMETIME_ROOMS=owner   Only the owner may open rooms and import files`,

  playSummary: 'Play in this terminal',
  play: `Usage: primetime play [GAME] [OPTIONS]

  GAME                {games} (default: ask)
  --url URL           The site to play on (default: a private server, for this game only)
  --join CODE         Join a room at URL instead of opening one
  --name NAME         A player at this keyboard; repeat it for several
  --bot SKILL         A bot to play against: easy, medium or hard; repeat it for several
  --pack ID           The questions (default: the built-in mix)
  --option KEY=VALUE  One of the game's options, such as answerSeconds=30; repeat it for several

For 20 Questions that forgives a wrong reply, and that others can race:
  --option matrix=everyday  The built-in matrix, or the id of another

To present a Wheel, Jeopardy or Quiz from this keyboard, where Space is Next:
  --option pace=host        Each answer stays up until Next (the Quiz's default; it also has pace=auto)
  --option answering=aloud  Each --name answers aloud, and you mark them
  --option minutes=20       The game ends within that time

Environment:
  PRIMETIME_OWNER_KEY  For a site where only the owner opens rooms, or a pack that is not shared
  NO_COLOR             No colour`,

  convertSummary: 'Turn a file of questions into JSON, CSV, xlsx or GIFT',
  convert: `Usage: primetime convert FILE [OPTIONS]

  FILE             Any file that the library can import
  --to FORMAT      json, csv, xlsx or gift (default: the extension of --out, or json)
  --out FILE       Where to write (default: standard output). Warnings go to standard error.
  --encoding NAME  A text file's encoding, such as windows-1251 (default: detected)
  --columns ROLES  What each column holds, from the left, such as text,answer,decoys,ignore
                   or text,choice,choice,correct (default: guessed)
  --header LINE    The line of the column headings, or 0 if there is none
  --separator TEXT What parts the cells of a line, or the sides of a card
  --swap           Swap each question with its answer`,

  checkSummary: 'Test a running site, and say what is wrong with it',
  check: `Usage: primetime check URL

Tests the pages, their headers and the API, then plays a short game by polling and one by socket,
and deletes their rooms. Exits with 1 if anything is wrong.

Environment:
  PRIMETIME_OWNER_KEY  Sent only to a site where only the owner opens rooms`,

  backupSummary: "Save a site's packs, trees, matrices, media, teachers and classes in one file",
  backup: `Usage: primetime backup URL [FILE]

  FILE  The zip to write (default: primetime-DATE.zip). It is replaced only by a whole backup.

If the site has classes, the file holds pupils' names and marks. It is not encrypted.

Environment:
  PRIMETIME_OWNER_KEY  That site's owner key`,

  restoreSummary: 'Load a backup into a site, keeping whatever is newer there',
  restore: `Usage: primetime restore URL FILE [--copies]

  --copies  Where the site's pack, tree or matrix is kept, add the backup's beside it

What was deleted since the backup comes back, pupils and classes included.

Environment:
  PRIMETIME_OWNER_KEY  That site's owner key`,

  deploySummary: 'Check your AWS account, then put the site on it or update it',
  deploy: `Usage: primetime deploy [OPTIONS]

  --region REGION    Where to deploy (default: where this folder last did, or else your AWS configuration's)
  --profile NAME     The AWS profile to sign in with
  --bootstrap        First set up the account for the CDK, which each Region needs once
  --new-owner-key    Replace the owner key, with PRIMETIME_OWNER_KEY or else a new one
  --take-over        Give this folder's key and settings to a stack, or an account, that it has no record of
  --yes              Do not ask before changing permissions or removing the stack
  --synth            Only write the template. Needs no credentials and no network
  --destroy          Remove the stack, but not its table or media

Settings, which .primetime/ remembers for the next deploy from this folder:
  --rooms WHO        Who may open rooms: anyone (default) or owner
  --email ADDRESS    Who hears of spending, errors and throttles
  --budget DOLLARS   The monthly spending to warn at; needs --email
  --size SIZE        The throttles and caps: school (default) or event
  --memory MB        For each of the game's Lambdas: 512 (default) to 10240. More is quicker
  --domain HOST      The site's own host name; needs --certificate
  --certificate ARN  An ACM certificate for HOST
  --cloudfront off   Do without CloudFront, if AWS refuses it to the account
  --unset NAME       Return a setting to its default; repeat it for several

Environment:
  PRIMETIME_OWNER_KEY  The owner key (default: made once, and kept in .primetime/aws-owner-key)
  PRIMETIME_ROOMS, PRIMETIME_EMAIL and so on stand in for the settings' flags`,
});
