import { Stack } from 'aws-cdk-lib';
import { ApiMapping, DomainName, HttpMethod, HttpRoute, HttpRouteKey } from 'aws-cdk-lib/aws-apigatewayv2';
import { HttpLambdaIntegration, HttpUrlIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import { Grant } from 'aws-cdk-lib/aws-iam';
import { Construct } from 'constructs';
import type { SiteEnvironment } from '../../functions/aws/environment.ts';
import { AssetProxy } from './asset-proxy.ts';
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
