export interface Suppression {
  /** Matches a cdk-nag finding's id. */
  rule: RegExp;
  /** Matches the construct's path. */
  at: RegExp;
  reason: string;
}

const UPLOADER = /\/Custom::CDKBucketDeployment\w+\//;

/** Every cdk-nag finding that the stack keeps. The CDK's own validation needs none. */
export const SUPPRESSIONS: Suppression[] = [
  {
    rule: /-S1$/,
    at: /\/(Media|SiteFiles)\/Bucket\//,
    reason: "Access logs would keep pupils' addresses, and need a third bucket that is billed.",
  },
  {
    rule: /-APIG1$/,
    at: /\/(Api|Socket)\/Stage\//,
    reason: 'Each Lambda logs its requests, with no address or token. Access logs would bill for them twice.',
  },
  {
    rule: /-APIG4$/,
    at: /\/(Api|Socket|GatewaySite)\//,
    reason: 'Players have no accounts. The Lambdas check tokens, keys and passes, as they do on a laptop.',
  },
  {
    rule: /-L1$/,
    at: /\/(Functions\/[\w-]+|Chores|GatewaySite)\/Lambda\//,
    reason: 'The runtime is pinned to Node 24, which the bundles are rehearsed on.',
  },
  {
    rule: /-IAM5\[Resource::.*\/live\/POST\/@connections\/\*]$/,
    at: /\/Functions\/[\w-]+\/Role\//,
    reason: "A connection's id is not known before it opens. The grant covers only this stack's socket stage.",
  },
  {
    rule: /-IAM5\[Resource::<PrimetimeMediaBucket\w+\.Arn>\/media\/\*]$/,
    at: /\/(Functions\/library|Chores|GatewaySite)\/Role\//,
    reason: 'An upload has a random name. Under media/, one Lambda may only write, one only delete and one only read.',
  },
  {
    rule: /-IAM5\[Resource::<PrimetimeSiteFilesBucket\w+\.Arn>\/\*]$/,
    at: /\/GatewaySite\/Role\//,
    reason: "It serves every file of the site, and that is all that the site's bucket holds.",
  },
  {
    rule: /-(IAM4|IAM5|L1)\b/,
    at: UPLOADER,
    reason:
      "The CDK owns this Lambda's runtime and role. It runs only in a deploy, and cannot reach the table or media.",
  },
  {
    rule: /-(APIG[1236]|COG4)$|-IAM5\[.*\/assets\/\*]$/,
    at: /\/GatewaySite\/Assets\//,
    reason:
      "It has one throttled GET, of the site's public scripts, styles and fonts: nothing to validate, guard or log.",
  },
  { rule: /-CFR1$/, at: /\/Distribution\//, reason: 'Players may join from any country.' },
  {
    rule: /-CFR2$/,
    at: /\/Distribution\//,
    reason: 'WAF is billed while idle, and limits by address, which a whole school shares. The stages are throttled.',
  },
  { rule: /-CFR3$/, at: /\/Distribution\//, reason: "Access logs would keep pupils' addresses." },
  {
    rule: /-CFR4$/,
    at: /\/Distribution\//,
    reason: 'The least TLS version cannot be set for a cloudfront.net name. With a custom domain it is 1.2.',
  },
];
