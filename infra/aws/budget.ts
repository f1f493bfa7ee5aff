import { Annotations, Stack, Token } from 'aws-cdk-lib';
import { CfnBudget } from 'aws-cdk-lib/aws-budgets';
import { Construct } from 'constructs';
import words from '../../shared/messages/en/terminal/stack.ts';

const DEFAULT_DOLLARS = 10;

/** From the schemas in the CDK's validator. In any other Region, CloudFormation refuses a template with a budget. */
const BUDGET_REGIONS = [
  ...['ap-northeast-1', 'ap-northeast-2', 'ap-south-1', 'ap-southeast-1', 'ap-southeast-2'],
  ...['eu-central-1', 'eu-west-1', 'eu-west-2', 'eu-west-3'],
  ...['ca-central-1', 'sa-east-1', 'us-east-1', 'us-east-2', 'us-west-1', 'us-west-2'],
];

const WARNINGS = [
  { notificationType: 'ACTUAL', threshold: 50 },
  { notificationType: 'ACTUAL', threshold: 100 },
  { notificationType: 'FORECASTED', threshold: 100 },
];

/** A monthly budget for the whole account. It sends e-mail, and stops nothing. */
export class Budget extends Construct {
  /** What to do instead, in a Region where there can be no budget. */
  readonly advice?: string;

  constructor(scope: Construct, id: string, { email, dollars = DEFAULT_DOLLARS }: { email: string; dollars?: number }) {
    super(scope, id);
    const { region } = Stack.of(this);
    if (!BUDGET_REGIONS.includes(region)) {
      this.advice = Token.isUnresolved(region) ? words.noBudgetWithoutRegion() : words.noBudgetInRegion({ region });
      Annotations.of(this).addWarningV2('primetime:no-budget', this.advice);
      return;
    }

    // It has no name, because changing the address makes a new budget before the old one goes, and names must differ.
    new CfnBudget(this, 'Monthly', {
      budget: {
        budgetType: 'COST',
        timeUnit: 'MONTHLY',
        budgetLimit: { amount: dollars, unit: 'USD' },
        // A new account's credits would hide what is spent until they ran out.
        costTypes: { includeCredit: false },
      },
      notificationsWithSubscribers: WARNINGS.map((warning) => ({
        notification: { ...warning, comparisonOperator: 'GREATER_THAN', thresholdType: 'PERCENTAGE' },
        subscribers: [{ subscriptionType: 'EMAIL', address: email }],
      })),
    });
  }
}
