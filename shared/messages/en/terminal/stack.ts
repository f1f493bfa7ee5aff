import { phrases } from '../../message.ts';

/** What the stack tells the person who deploys it. Settings' names and their quoted values are typed, so they stay. */
export default phrases({
  badRooms: 'The setting rooms (PRIMETIME_ROOMS) must be "anyone" or "owner", not "{value}".',
  badEmail: 'The setting email (PRIMETIME_EMAIL) must be one e-mail address, such as you@example.org, not "{value}".',
  badBudget: 'The setting budget (PRIMETIME_BUDGET) must be a number of US dollars above 0, such as 10, not "{value}".',
  badSize: 'The setting size (PRIMETIME_SIZE) must be "school" or "event", not "{value}".',
  badMemory:
    'The setting memory (PRIMETIME_MEMORY) must be a whole number of megabytes from 512 to 10240, such as 1024, not "{value}".',
  badDomain:
    'The setting domain (PRIMETIME_DOMAIN) must be a host name in lower case with no https://, such as quiz.example.org, not "{value}".',
  badCertificate:
    'The setting certificate (PRIMETIME_CERTIFICATE) must be the ARN of an ACM certificate, such as arn:aws:acm:us-east-1:123456789012:certificate/…, not "{value}".',
  badCloudfront: 'The setting cloudfront (PRIMETIME_CLOUDFRONT) must be "on" or "off", not "{value}".',
  budgetNeedsEmail: 'The setting budget also needs email (PRIMETIME_EMAIL): the address to warn.',
  domainNeedsCertificate:
    'The setting domain also needs certificate (PRIMETIME_CERTIFICATE): the ARN of a certificate for it from AWS Certificate Manager.',
  certificateNeedsDomain:
    'The setting certificate also needs domain (PRIMETIME_DOMAIN): the host name that it was issued for.',
  certificateElsewhere:
    'The certificate is in {issuedIn}, but {service} needs one in {needed}. Request one there, and give its ARN.',

  badOwnerKey:
    'The owner key in {source, select, variable {the variable PRIMETIME_OWNER_KEY} other {the file {file}}} must be 16 or more letters, digits or any of _.~+/=-',
  badOwnerKeyHash: 'ownerKeyHash must be the SHA-256 of the owner key in lower-case hex, not the key itself.',
  wouldReplaceKey: 'This deploy would replace the owner key. To do that, run cdk deploy with --no-previous-parameters.',

  signIn:
    'Open {url}/owner#KEY where KEY is in {source, select, variable {the variable PRIMETIME_OWNER_KEY} other {the file {file}}}',
  pointDomain: 'Point a CNAME record for {domain} at {host}',
  confirmEmail: 'Confirm the e-mail from AWS Notifications to {email}, or no alarm arrives',
  noBudgetInRegion:
    'No budget was made: CloudFormation cannot make one in {region}. Make one in the Billing console, under Budgets.',
  noBudgetWithoutRegion:
    'No budget was made: CloudFormation cannot make one in every Region, and this stack names none. Make one in the Billing console, under Budgets.',

  description: 'Primetime: TV game shows for one big screen and phones',
  ownerKeyParameter: 'The SHA-256 of the owner key. It guards the key, and does not set it.',
  apiAlarm: "Primetime: Requests are failing. The Lambdas' logs say why.",
  socketAlarm: 'Primetime: The socket Lambda is failing. See its logs.',
  choresAlarm: 'Primetime: The daily tidy of classes and uploads failed. See the logs of the chores Lambda.',
  lambdaAlarm: 'Primetime: Lambdas in this Region are throttled. Raise "Concurrent executions" in Service Quotas.',
  tableAlarm: 'Primetime: The table is throttled. If that was a real game, deploy with the size "event".',
  trafficAlarm:
    'Primetime: Requests are past half of the throttle. If that was a real game, deploy with the size "event".',
});
