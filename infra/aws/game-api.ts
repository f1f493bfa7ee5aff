import { type CfnResource, Stack } from 'aws-cdk-lib';
import { HttpApi, HttpMethod, HttpStage, type ThrottleSettings } from 'aws-cdk-lib/aws-apigatewayv2';
import { HttpLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import { Construct } from 'constructs';
import { API_PREFIX, FALLBACK_LAMBDA, ROUTES } from '../../shared/api/routes/table.ts';
import type { LambdaName } from '../../shared/core/action.ts';
import type { Functions } from './functions.ts';
import { gatewayRoutes } from './gateway-routes.ts';

/** API Gateway takes ten control calls a second, and CloudFormation would make every route at once. */
const ROUTES_AT_ONCE = 3;

/** The HTTP API, which routes as the route table says. The Lambdas answer CORS, as they do on a laptop. */
export class GameApi extends Construct {
  readonly api: HttpApi;
  readonly stage: HttpStage;
  readonly host: string;

  constructor(
    scope: Construct,
    id: string,
    { functions, throttle }: { functions: Functions; throttle: ThrottleSettings },
  ) {
    super(scope, id);
    this.api = new HttpApi(this, 'Http', { apiName: 'Primetime', createDefaultStage: false });
    this.stage = new HttpStage(this, 'Stage', { httpApi: this.api, autoDeploy: true, throttle });
    const { region, urlSuffix } = Stack.of(this);
    this.host = `${this.api.apiId}.execute-api.${region}.${urlSuffix}`;

    const integrations = new Map<LambdaName, HttpLambdaIntegration>();
    const made: CfnResource[] = [];
    const addRoute = (method: HttpMethod, path: string, name: LambdaName): void => {
      // A permission for each route would in time outgrow the 20 kB that a Lambda's policy may hold.
      const integration =
        integrations.get(name) ??
        new HttpLambdaIntegration(name, functions.byName[name], { scopePermissionToRoute: false });
      integrations.set(name, integration);
      for (const { node } of this.api.addRoutes({ methods: [method], path, integration })) {
        const route = node.defaultChild as CfnResource;
        const earlier = made.at(-ROUTES_AT_ONCE);
        if (earlier) route.node.addDependency(earlier);
        made.push(route);
      }
    };

    // Not `$default`, whose source ARN has too few parts for that permission to match.
    addRoute(HttpMethod.ANY, '/api/{proxy+}', FALLBACK_LAMBDA);
    for (const { method, path, lambda } of gatewayRoutes(Object.values(ROUTES)))
      addRoute(HttpMethod[method], API_PREFIX + path, lambda);
  }
}
