import { Stack } from 'aws-cdk-lib';
import { type ThrottleSettings, WebSocketApi, WebSocketStage } from 'aws-cdk-lib/aws-apigatewayv2';
import { WebSocketLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import { Grant, type IGrantable } from 'aws-cdk-lib/aws-iam';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import { Construct } from 'constructs';

/** The WebSocket API. The Lambdas need its address, so it is made before them and `deliverTo` is called after. */
export class LiveSocket extends Construct {
  readonly api: WebSocketApi;
  readonly stage: WebSocketStage;
  /** `wss://` and the host, for the site's content security policy. */
  readonly origin: string;

  constructor(scope: Construct, id: string, { throttle }: { throttle: ThrottleSettings }) {
    super(scope, id);
    this.api = new WebSocketApi(this, 'Api', { apiName: 'Primetime socket' });
    this.stage = new WebSocketStage(this, 'Stage', {
      webSocketApi: this.api,
      stageName: 'live',
      autoDeploy: true,
      throttle,
    });
    this.origin = this.api.apiEndpoint;
  }

  /** The CDK's own grant would also let a function look up a connection, or close it. */
  grantPost(grantee: IGrantable): void {
    const resourceName = `${this.stage.stageName}/POST/@connections/*`;
    const arn = Stack.of(this).formatArn({ service: 'execute-api', resource: this.api.apiId, resourceName });
    Grant.addToPrincipal({ grantee, actions: ['execute-api:ManageConnections'], resourceArns: [arn] });
  }

  /** No `$connect` or `$disconnect`: a socket matters once it sends `watch`, and a push finds out that it has gone. */
  deliverTo(handler: IFunction): void {
    this.api.addRoute('$default', { integration: new WebSocketLambdaIntegration('Messages', handler) });
  }
}
