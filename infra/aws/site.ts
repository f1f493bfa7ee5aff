import { Duration, Names, Stack } from 'aws-cdk-lib';
import type { ICertificate } from 'aws-cdk-lib/aws-certificatemanager';
import * as cloudfront from 'aws-cdk-lib/aws-cloudfront';
import { HttpOrigin, S3BucketOrigin } from 'aws-cdk-lib/aws-cloudfront-origins';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import { Construct } from 'constructs';
import { MEDIA_PATH } from '../../shared/questions/media.ts';
import { MEDIA_HEADERS } from '../site-headers.ts';
import type { GameApi } from './game-api.ts';
import type { Media } from './media.ts';

/** What puts the site, its media and the API on one origin: CloudFront's `Site`, or else `GatewaySite`. */
export interface Front {
  /** The host name that AWS gives it, which a custom domain's CNAME points at. */
  readonly host: string;
}

export interface FrontProps {
  /** The built site. */
  files: IBucket;
  /** The site's security headers. */
  headers: Record<string, string>;
  api: GameApi;
  media: Media;
  domain?: { domainName: string; certificate: ICertificate };
}

/** Every status that CloudFront would otherwise remember for ten seconds, even with caching off. */
const CACHED_ERRORS = [400, 403, 404, 405, 414, 500, 501, 502, 503, 504];

/** Serves index.html for every page's address. A custom error page would also turn the API's 403 and 404 into HTML. */
const PAGE_ROUTER = `function handler(event) {
  var request = event.request;
  if (request.uri.split('/').pop().indexOf('.') === -1) request.uri = '/index.html';
  return request;
}`;

/** CloudFront, which puts the site's files and the HTTP API on one origin. */
export class Site extends Construct implements Front {
  readonly distribution: cloudfront.Distribution;
  readonly host: string;

  constructor(scope: Construct, id: string, { files: bucket, headers, api, media, domain }: FrontProps) {
    super(scope, id);
    const originAccessControl = new cloudfront.S3OriginAccessControl(this, 'Access', {
      originAccessControlName: this.#globalName('Access'),
    });
    const files: cloudfront.BehaviorOptions = {
      origin: S3BucketOrigin.withOriginAccessControl(bucket, { originAccessControl }),
      viewerProtocolPolicy: cloudfront.ViewerProtocolPolicy.REDIRECT_TO_HTTPS,
      responseHeadersPolicy: this.#headersPolicy('Headers', headers),
    };
    const router = new cloudfront.Function(this, 'PageRouter', {
      functionName: this.#globalName('Router'),
      code: cloudfront.FunctionCode.fromInline(PAGE_ROUTER),
      runtime: cloudfront.FunctionRuntime.JS_2_0,
    });

    this.distribution = new cloudfront.Distribution(this, 'Distribution', {
      comment: 'Primetime',
      ...(domain && { domainNames: [domain.domainName], certificate: domain.certificate }),
      defaultBehavior: {
        ...files,
        functionAssociations: [{ function: router, eventType: cloudfront.FunctionEventType.VIEWER_REQUEST }],
      },
      additionalBehaviors: {
        '/assets/*': files,
        [`${MEDIA_PATH}*`]: {
          ...files,
          origin: S3BucketOrigin.withOriginAccessControl(media.bucket, { originAccessControl }),
          responseHeadersPolicy: this.#headersPolicy('Media', MEDIA_HEADERS),
        },
        '/api/*': {
          origin: new HttpOrigin(api.host),
          // A redirect would turn a POST into a GET.
          viewerProtocolPolicy: cloudfront.ViewerProtocolPolicy.HTTPS_ONLY,
          allowedMethods: cloudfront.AllowedMethods.ALLOW_ALL,
          cachePolicy: cloudfront.CachePolicy.CACHING_DISABLED,
          originRequestPolicy: this.#apiRequestPolicy(),
        },
      },
      errorResponses: CACHED_ERRORS.map((httpStatus) => ({ httpStatus, ttl: Duration.seconds(0) })),
    });
    this.host = this.distribution.distributionDomainName;
  }

  #apiRequestPolicy(): cloudfront.OriginRequestPolicy {
    return new cloudfront.OriginRequestPolicy(this, 'Api', {
      originRequestPolicyName: this.#globalName('Api'),
      // API Gateway finds the API by the Host header, so that one must be its own.
      headerBehavior: cloudfront.OriginRequestHeaderBehavior.denyList('host'),
      queryStringBehavior: cloudfront.OriginRequestQueryStringBehavior.all(),
      // The API reads no cookie, and CloudFront does not support If-None-Match where it forwards them.
      cookieBehavior: cloudfront.OriginRequestCookieBehavior.none(),
    });
  }

  #headersPolicy(id: string, headers: Record<string, string>): cloudfront.ResponseHeadersPolicy {
    const responseHeadersPolicyName = this.#globalName(id);
    return new cloudfront.ResponseHeadersPolicy(this, id, {
      ...headersPolicyProps(headers),
      responseHeadersPolicyName,
    });
  }

  /**
   * A CloudFront name must be unique in the whole account, and at most 64 characters. The CDK's default names leave out
   * the stack or the Region, so a second stack would clash.
   */
  #globalName(purpose: string): string {
    return `${Names.uniqueResourceName(this, { maxLength: 36 })}-${purpose}-${Stack.of(this).region}`;
  }
}

/** CloudFront refuses a security header among the custom ones, so each goes into the field that is kept for it. */
function headersPolicyProps(headers: Record<string, string>): cloudfront.ResponseHeadersPolicyProps {
  const {
    'content-security-policy': contentSecurityPolicy,
    'x-content-type-options': contentTypeOptions,
    'x-frame-options': frameOption,
    'referrer-policy': referrerPolicy,
    ...others
  } = Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
  const override = true;
  const customHeaders = Object.entries(others).map(([header, value]) => ({ header, value, override }));

  return {
    securityHeadersBehavior: {
      ...(contentSecurityPolicy && { contentSecurityPolicy: { contentSecurityPolicy, override } }),
      ...(contentTypeOptions && { contentTypeOptions: { override } }),
      ...(frameOption && { frameOptions: { frameOption: frameOption as cloudfront.HeadersFrameOption, override } }),
      ...(referrerPolicy && {
        referrerPolicy: { referrerPolicy: referrerPolicy as cloudfront.HeadersReferrerPolicy, override },
      }),
      // Not among the site's own headers, because a laptop serves plain HTTP.
      strictTransportSecurity: { accessControlMaxAge: Duration.days(365), override },
    },
    ...(customHeaders.length > 0 && { customHeadersBehavior: { customHeaders } }),
  };
}
