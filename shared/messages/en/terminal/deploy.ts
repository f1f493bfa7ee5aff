import { phrases } from '../../message.ts';

export default phrases({
  synthOrDestroy: 'Give --synth or --destroy, not both.',
  needsDeploy: '--{flag} needs a deploy, so it does not go with --{mode}.',
  needsValue: '--{flag} needs a value. To drop a setting, use --unset NAME.',
  badRegion: '--region takes the code of a Region, such as eu-west-2, not "{region}".',
  badUnset: '--unset takes one of {settings}, not "{name}".',
  setAndUnset: 'Give --{name} or --unset {name}, not both.',

  noRegion: 'No AWS Region is set. Give one near your players, such as --region eu-west-2.',
  settings: 'Settings: {settings}.',
  defaultSettings: 'Settings: the defaults.',
  noEmail: 'Without --email, nothing warns you of spending or errors.',
  account: 'Account {id}, in {region}.',
  synthesised: 'The template is {file}. Nothing was deployed or remembered.',
  synthFailed: 'The template could not be made, for the reason above. The stack was not changed.',
  bootstrapFailed: "The bootstrap failed, for the reason above. It needs an administrator's credentials.",
  newKey: 'The new owner key goes in {file}, and any old one in {oldFile}.',
  sameKey: 'The site has the key in PRIMETIME_OWNER_KEY already. Change that variable, or unset it for a new key.',
  replacesKey: "This deploy replaces the site's owner key. The old one works until it succeeds.",
  deployFailed:
    'The deploy did not finish: the first error above says why. If AWS refused CloudFront, run this again with --cloudfront off. With no terminal to ask in, add --yes.',
  deployed: 'Deployed. To update, run "primetime deploy" in this folder: {file} has the settings.',
  noStack: '{region} has no {stack} stack. If it is in another Region, give --region.',
  destroyFailed: 'The stack was not removed, for the reason above. With no terminal to ask in, add --yes.',
  destroyed: 'The table and the media bucket remain, and are billed for storage until you delete them.',

  damagedMemory: '{file} is damaged. Mend it, or delete it and give every setting again.',

  otherKeyInVariable: "The key in the variable PRIMETIME_OWNER_KEY is not the site's owner key.",
  otherKeyInFile: "The key in the file {file} is not the site's owner key.",
  noKey: 'This folder has no owner key.',
  // It follows any of the three above.
  lockOut:
    "A deploy would lock out whoever holds the site's. Put the site's key in PRIMETIME_OWNER_KEY, or unset that and put it in {file}. To replace it, add --new-owner-key.",
  otherSettings: 'The site has been deployed from elsewhere, with other settings: {settings}.',
  otherDefaults: 'The site has been deployed from elsewhere, with other settings: the defaults.',
  keepSettings: "Give those to keep them, or add --take-over to give it this folder's owner key and settings.",

  noCredentials: 'Found no usable AWS credentials ({cause}).',
  expiredCredentials: 'The AWS credentials have expired.',
  refusedCredentials:
    'AWS refused the credentials ({cause}). Check them, and that the account has this Region enabled.',
  signIn: 'Sign in with "aws login" or "aws configure", or choose a profile with --profile.',
  denied: `{topic, select,
    account {These credentials may not identify the account ({cause}).}
    bootstrap {These credentials may not read the bootstrap version ({cause}).}
    quota {These credentials may not read the Lambda quota ({cause}).}
    template {These credentials may not read the stack's template ({cause}).}
    other {These credentials may not look for the stack ({cause}).}
  } Use an administrator's, in a Region that the account may use.`,
  awsFailed: `{topic, select,
    account {AWS failed to identify the account ({cause}).}
    bootstrap {AWS failed to read the bootstrap version ({cause}).}
    quota {AWS failed to read the Lambda quota ({cause}).}
    template {AWS failed to read the stack's template ({cause}).}
    other {AWS failed to look for the stack ({cause}).}
  } Try again in a minute.`,
  unreachable: `{topic, select,
    account {Could not reach AWS to identify the account ({cause}).}
    bootstrap {Could not reach AWS to read the bootstrap version ({cause}).}
    quota {Could not reach AWS to read the Lambda quota ({cause}).}
    template {Could not reach AWS to read the stack's template ({cause}).}
    other {Could not reach AWS to look for the stack ({cause}).}
  } Check the connection, and how the Region is spelt.`,
  otherAccount:
    'This folder deploys to account {expected}, but the credentials are for {id}. Choose others with --profile, or add --take-over to deploy to {id} from now on.',
  unknownStack:
    "{region} already has a {stack} stack, and {file} here has no record of it. Deploy from the folder that made it, or add --take-over to give it this folder's owner key and only these settings.",
  oldBootstrap: 'The account has too old a bootstrap in {region}.',
  noBootstrap: 'The account is not bootstrapped in {region}.',
  runBootstrap: 'Run this again with --bootstrap, which sets up the bucket and roles that the CDK deploys with.',

  unknownQuota: 'Lambda quota: unknown. {cause}',
  noQuota:
    'The account may run no Lambdas, so nobody could play. First ask for more "Concurrent executions" of AWS Lambda, in the Service Quotas console for {region}.',
  quota:
    'Lambda quota: {quota} at once. In steady play that serves about {players, plural, one {{players} player} other {{players} players}} across all rooms.',
  burst:
    'In a burst, about {quota} can answer or buzz at the same moment, and a class of {seats} needs a quota of {needed}.',
  overQuota:
    'A move over the quota is sent again, and counts from when the retry arrives, so it can lose a buzz or miss a deadline.',
  throttle: 'The throttle of --size {size} limits steady play to about {rateLimit}.',
  raiseQuota:
    'To raise the quota, ask for more "Concurrent executions" of AWS Lambda, in the Service Quotas console for {region}.',
});
