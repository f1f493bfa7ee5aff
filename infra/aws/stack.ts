import { CfnOutput, CfnParameter, CfnResource, CfnRule, Fn, Stack, type StackProps } from 'aws-cdk-lib';
import type { Construct } from 'constructs';
import words from '../../shared/messages/en/terminal/stack.ts';
import { expiringLogs } from './lambda.ts';
import { KEY_FILE, type OwnerKey } from './owner-key.ts';
import { Primetime } from './primetime.ts';
import { type DeploySettings, SETTINGS_METADATA } from './settings.ts';

export interface PrimetimeStackProps extends StackProps {
  dist: string;
  ownerKey: OwnerKey;
  settings?: DeploySettings;
}

export class PrimetimeStack extends Stack {
  constructor(scope: Construct, id: string, { dist, ownerKey, settings = {}, ...props }: PrimetimeStackProps) {
    super(scope, id, { description: words.description(), ...props });
    const { url, site, budget } = new Primetime(this, 'Primetime', { ...settings, dist, ownerKeyHash: ownerKey.hash });
    this.#expireBucketEmptierLogs();
    this.#guardOwnerKey(ownerKey);
    // `primetime deploy` reads these back, so as not to undo another machine's deploy.
    this.addMetadata(SETTINGS_METADATA, JSON.stringify(settings));

    // `cdk deploy` ends by printing these. Anyone who can read the stack sees them, so none holds the key.
    const outputs = {
      Site: url,
      OwnerSignIn: words.signIn({ url, source: ownerKey.source, file: KEY_FILE }),
      Dns: settings.domain && words.pointDomain({ domain: settings.domain, host: site.host }),
      Alarms: settings.email && words.confirmEmail({ email: settings.email }),
      Budget: budget?.advice,
    };
    for (const [name, value] of Object.entries(outputs)) if (value) new CfnOutput(this, name, { value });
  }

  /**
   * An update keeps a parameter's last value, so CloudFormation itself refuses another key, from any machine and
   * before it changes anything. With `--no-previous-parameters` the parameter takes its default, the new key's hash.
   */
  #guardOwnerKey({ hash }: OwnerKey): void {
    const deployed = new CfnParameter(this, 'OwnerKeyHash', {
      default: hash,
      description: words.ownerKeyParameter(),
    });
    new CfnRule(this, 'KeepOwnerKey').addAssertion(
      Fn.conditionEquals(deployed.valueAsString, hash),
      words.wouldReplaceKey(),
    );
  }

  /**
   * The CDK's Lambda that empties buckets keeps its logs for ever, and has no setting for that. It is shared by a whole
   * stack, so this is done here and not in the construct, which may be in somebody else's stack.
   */
  #expireBucketEmptierLogs(): void {
    const provider = this.node.tryFindChild('Custom::S3AutoDeleteObjectsCustomResourceProvider');
    const handler = provider?.node.tryFindChild('Handler');
    if (!CfnResource.isCfnResource(handler)) return;
    handler.addPropertyOverride('LoggingConfig.LogGroup', expiringLogs(this, 'BucketEmptierLogs').logGroupName);
  }
}
