import { RemovalPolicy } from 'aws-cdk-lib';
import { AttributeType, BillingMode, Table } from 'aws-cdk-lib/aws-dynamodb';
import { Grant, type IGrantable } from 'aws-cdk-lib/aws-iam';
import { Construct } from 'constructs';
import { TABLE_SHAPE } from '../../functions/store/table/table-shape.ts';
import type { Capacity } from './limits.ts';

const ITEM_ACTIONS = ['dynamodb:GetItem', 'dynamodb:PutItem', 'dynamodb:Query', 'dynamodb:DeleteItem'];

/** The one table. Renaming or moving it changes its logical id, and CloudFormation then makes an empty one. */
export class Store extends Construct {
  readonly table: Table;

  constructor(scope: Construct, id: string, caps: Capacity['table']) {
    super(scope, id);
    this.table = new Table(this, 'Table', {
      partitionKey: { name: TABLE_SHAPE.partitionKey, type: AttributeType.STRING },
      sortKey: { name: TABLE_SHAPE.sortKey, type: AttributeType.STRING },
      timeToLiveAttribute: TABLE_SHAPE.expiry,
      billingMode: BillingMode.PAY_PER_REQUEST,
      ...caps,
      pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: true },
      // Outlives the stack, except that a first deploy that fails leaves no empty table behind.
      removalPolicy: RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE,
    });
  }

  grantUse(grantee: IGrantable, may: { batchReads: boolean; batchWrites: boolean; updates: boolean }): void {
    const actions = [...ITEM_ACTIONS];
    if (may.batchReads) actions.push('dynamodb:BatchGetItem');
    if (may.batchWrites) actions.push('dynamodb:BatchWriteItem');
    if (may.updates) actions.push('dynamodb:UpdateItem');
    Grant.addToPrincipal({ grantee, actions, resourceArns: [this.table.tableArn] });
  }
}
