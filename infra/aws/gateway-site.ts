import { Stack } from 'aws-cdk-lib';
import { AwsIntegration, EndpointType, RestApi } from 'aws-cdk-lib/aws-apigateway';
import { ApiMapping, DomainName, HttpMethod, HttpRoute, HttpRouteKey } from 'aws-cdk-lib/aws-apigatewayv2';
import { HttpLambdaIntegration, HttpUrlIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import { Grant, Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import { Construct } from 'constructs';
import type { SiteEnvironment } from '../../functions/aws/environment.ts';
import { bundledLambda } from './lambda.ts';
import type { Capacity } from './limits.ts';
import type { Front, FrontProps } from './site.ts';

/** For an account that is refused CloudFront: the HTTP API serves the site too, with a Lambda for pages and media. */
export class GatewaySite extends Construct implements Front {
  readonly host: string;

  constructor(scope: Construct, id: string, props: FrontProps & { lambdas: string; throttle: Capacity['http'] }) {
    super(scope, id);
    const { lambdas, throttle, files, headers, api, media, domain } = props;
    const environment: SiteEnvironment = {
      SITE_BUCKET: files.bucketName,
      MEDIA_BUCKET: media.bucket.bucketName,
      SITE_HEADERS: Stack.of(this).toJsonString(headers),
    };
    const grantee = bundledLambda(this, { folder: lambdas, name: 'site', environment });
    Grant.addToPrincipal({ grantee, actions: ['s3:GetObject'], resourceArns: [files.arnForObjects('*')] });
    // Without this, S3 calls a missing file forbidden.
    Grant.addToPrincipal({ grantee, actions: ['s3:ListBucket'], resourceArns: [files.bucketArn] });
    media.grantDownload(grantee);

    const integration = new HttpLambdaIntegration('Files', grantee);
    new HttpRoute(this, 'Route', { httpApi: api.api, routeKey: HttpRouteKey.DEFAULT, integration });
    new HttpRoute(this, 'AssetRoute', {
      httpApi: api.api,
      routeKey: HttpRouteKey.with('/assets/{proxy+}', HttpMethod.GET),
      integration: new HttpUrlIntegration(
        'Assets',
        `${new AssetProxy(this, 'Assets', { files, throttle }).url}{proxy}`,
      ),
    });

    const domainName = domain && new DomainName(this, 'Domain', domain);
    if (domainName) new ApiMapping(this, 'Mapping', { api: api.api, stage: api.stage, domainName });
    this.host = domainName?.regionalDomainName ?? api.host;
  }
}

const FILE_HEADERS = {
  'method.response.header.Content-Type': 'integration.response.header.Content-Type',
  'method.response.header.Cache-Control': 'integration.response.header.Cache-Control',
  'method.response.header.X-Content-Type-Options': "'nosniff'",
};

/**
 * Reads `assets/` from the private bucket with no Lambda: one page asks for some thirty files at once, and a new account
 * runs ten Lambdas. Only a REST API can sign a call to S3.
 */
class AssetProxy extends Construct {
  /** The address of `assets/`, with its slash. */
  readonly url: string;

  constructor(scope: Construct, id: string, { files, throttle }: { files: IBucket; throttle: Capacity['http'] }) {
    super(scope, id);
    const role = new Role(this, 'Role', { assumedBy: new ServicePrincipal('apigateway.amazonaws.com') });
    Grant.addToPrincipal({ grantee: role, actions: ['s3:GetObject'], resourceArns: [files.arnForObjects('assets/*')] });

    const api = new RestApi(this, 'Rest', {
      restApiName: 'Primetime assets',
      // The default, edge-optimised kind goes through CloudFront, which this account may be refused.
      endpointTypes: [EndpointType.REGIONAL],
      binaryMediaTypes: ['*/*'],
      // The default changes a setting of the whole account, and leaves a role behind.
      cloudWatchRole: false,
      deployOptions: {
        stageName: 'site',
        throttlingRateLimit: throttle.rateLimit,
        throttlingBurstLimit: throttle.burstLimit,
      },
    });
    // The CDK adds this API's address as an output, which a person could mistake for the site's.
    api.node.tryRemoveChild('Endpoint');

    const read = new AwsIntegration({
      service: 's3',
      integrationHttpMethod: 'GET',
      path: `${files.bucketName}/assets/{file}`,
      options: {
        credentialsRole: role,
        requestParameters: { 'integration.request.path.file': 'method.request.path.file' },
        integrationResponses: [
          { statusCode: '200', selectionPattern: '200', responseParameters: FILE_HEADERS },
          { statusCode: '404', selectionPattern: '4\\d{2}' },
          { statusCode: '502' },
        ],
      },
    });
    const responseParameters = Object.fromEntries(Object.keys(FILE_HEADERS).map((name) => [name, true]));
    api.root.resourceForPath('assets/{file}').addMethod('GET', read, {
      requestParameters: { 'method.request.path.file': true },
      methodResponses: [{ statusCode: '200', responseParameters }, { statusCode: '404' }, { statusCode: '502' }],
    });
    this.url = api.urlForPath('/assets/');
  }
}
