import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { siteHeaders } from '../../../infra/site-headers.ts';
import { type Json, MEDIA_BUCKET, type Synthesis } from './synthesis.ts';

/** The id of one of CloudFront's managed policies. */
const CACHING_DISABLED = '4135ea2d-6df8-44a3-9df3-4b5a84be39ad';

export function siteChecks(stack: () => Synthesis): void {
  const distribution = (): Json => stack().only('AWS::CloudFront::Distribution').Properties.DistributionConfig;

  it('passes /api to the HTTP API uncached, and whole but for cookies, which would cost polls their 304', () => {
    const api = distribution().CacheBehaviors.find((each: Json) => each.PathPattern === '/api/*');
    expect(api.CachePolicyId).toBe(CACHING_DISABLED);
    expect(stack().resource(api.OriginRequestPolicyId).Properties.OriginRequestPolicyConfig).toMatchObject({
      HeadersConfig: { HeaderBehavior: 'allExcept', Headers: ['host'] },
      QueryStringsConfig: { QueryStringBehavior: 'all' },
      CookiesConfig: { CookieBehavior: 'none' },
    });
    expect(api.AllowedMethods).toEqual(expect.arrayContaining(['GET', 'POST', 'PUT', 'DELETE', 'OPTIONS']));
    expect(api.FunctionAssociations).toBeUndefined();
    expect(distribution().Origins.find((each: Json) => each.Id === api.TargetOriginId).DomainName).toBe(
      `${stack().api('HTTP')}.execute-api.us-east-1.amazonaws.com`,
    );
  });

  it('neither remembers errors nor turns them into pages', () => {
    const errors = distribution().CustomErrorResponses;
    expect(errors.map((each: Json) => each.ErrorCode)).toEqual(expect.arrayContaining([403, 404, 500, 503]));
    for (const error of errors) expect(error).toEqual({ ErrorCode: error.ErrorCode, ErrorCachingMinTTL: 0 });
  });

  it.each([
    ['/', '/index.html'],
    ['/owner', '/index.html'],
    ...[
      '/join',
      '/room',
      '/console',
      '/report',
      '/reference',
      '/new/high-low',
      '/packs/edit',
      '/packs/import',
      '/trees/animals',
      '/me',
      '/class/t0123456789ab-x_Y-z0123456',
      '/sign-in/pair',
    ].map((page) => [page, '/index.html']),
    ['/index.html', '/index.html'],
    ['/room/ABCD/', '/index.html'],
    ['/v1.2/room', '/index.html'],
    ['/favicon.svg', '/favicon.svg'],
  ])('serves %s from %s', (uri, file) => {
    const [{ FunctionARN }] = distribution().DefaultCacheBehavior.FunctionAssociations;
    const { FunctionCode } = stack().resource(FunctionARN.split('.')[0]).Properties;
    expect(runInNewContext(`${FunctionCode}; handler(event)`, { event: { request: { uri } } }).uri).toBe(file);
  });

  it("sends the laptop's security headers, and lets the page reach the socket", () => {
    const policy = stack().resource(distribution().DefaultCacheBehavior.ResponseHeadersPolicyId);
    const { SecurityHeadersConfig: security, CustomHeadersConfig: custom } =
      policy.Properties.ResponseHeadersPolicyConfig;
    expect({
      'Content-Security-Policy': security.ContentSecurityPolicy.ContentSecurityPolicy,
      'X-Content-Type-Options': security.ContentTypeOptions && 'nosniff',
      'X-Frame-Options': security.FrameOptions.FrameOption,
      'Referrer-Policy': security.ReferrerPolicy.ReferrerPolicy,
      ...Object.fromEntries(custom.Items.map((each: Json) => [each.Header.replace(/\b./g, upper), each.Value])),
    }).toEqual(
      siteHeaders({
        connect: [`${stack().api('WEBSOCKET')}.ApiEndpoint`, `https://${MEDIA_BUCKET}.RegionalDomainName`],
      }),
    );
  });

  it('keeps both buckets private', () => {
    const blocks = stack()
      .all('AWS::S3::Bucket')
      .flatMap(({ Properties }) => Object.values(Properties.PublicAccessBlockConfiguration));
    expect(blocks).toEqual(Array(8).fill(true));
  });

  it('serves media from a bucket that outlives the stack, and never as a page', () => {
    const media = distribution().CacheBehaviors.find((each: Json) => each.PathPattern === '/media/*');
    const { SecurityHeadersConfig } = stack().resource(media.ResponseHeadersPolicyId).Properties
      .ResponseHeadersPolicyConfig;
    expect(SecurityHeadersConfig.ContentSecurityPolicy.ContentSecurityPolicy).toContain('sandbox');
    expect(stack().resource(MEDIA_BUCKET).DeletionPolicy).toBe('RetainExceptOnCreate');
  });

  it('uploads assets first and keeps the old ones, then pages that are never cached', () => {
    const [assets, pages] = stack().all('Custom::CDKBucketDeployment');
    expect(assets?.Properties).toMatchObject({ Include: ['assets/*'], Prune: false });
    expect(assets?.Properties.SystemMetadata['cache-control']).toContain('immutable');
    expect(pages?.Properties).toMatchObject({ Exclude: ['assets/*'], SystemMetadata: { 'cache-control': 'no-cache' } });
    expect(pages?.DependsOn).toContain(assets?.id);
  });
}

function upper(text: string): string {
  return text.toUpperCase();
}
