import { type CfnResource, Stack } from 'aws-cdk-lib';
import { HttpApi, HttpMethod, HttpStage, type ThrottleSettings } from 'aws-cdk-lib/aws-apigatewayv2';
import { HttpLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import { Construct } from 'constructs';
import { API_PREFIX, FALLBACK_LAMBDA, ROUTES, type Route } from '../../shared/api/routes/table.ts';
import type { LambdaName } from '../../shared/core/action.ts';
import type { Functions } from './functions.ts';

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

    // The catch-all is not `$default`, because that route's source ARN has too few parts to match the permission above.
    addRoute(HttpMethod.ANY, '/api/{proxy+}', FALLBACK_LAMBDA);
    for (const { method, path, lambda } of gatewayRoutes(Object.values(ROUTES)))
      addRoute(HttpMethod[method], API_PREFIX + path, lambda);
  }
}

type Row = Pick<Route, 'method' | 'path' | 'lambda'>;

/**
 * The rows that need a route of their own at the gateway. The catch-all serves the fallback Lambda's, except where
 * another Lambda's route fits the same request, because the gateway prefers any whole match to the catch-all.
 */
export function gatewayRoutes(rows: Row[]): Row[] {
  const elsewhere = rows.filter(({ lambda }) => lambda !== FALLBACK_LAMBDA);
  return rows.filter((row) => elsewhere.includes(row) || elsewhere.some((other) => overlap(row, other)));
}

/** Whether one request could fit both. */
function overlap(one: Row, other: Row): boolean {
  const ours = one.path.split('/');
  const theirs = other.path.split('/');
  return (
    one.method === other.method &&
    ours.length === theirs.length &&
    ours.every((part, place) => part === theirs[place] || part.startsWith('{') || theirs[place]?.startsWith('{'))
  );
}
