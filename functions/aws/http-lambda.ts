import { createApp } from '../http/app.ts';
import { createServices } from '../instance/services.ts';
import type { Platform } from '../runtime/runtime.ts';
import { adaptHttp, type HttpHandler } from './http-adapter.ts';
import { awsPlatform } from './platform.ts';

export function httpLambda(handlers: Parameters<typeof createApp>[1], extras: Partial<Platform> = {}): HttpHandler {
  return adaptHttp(createApp(createServices({ ...awsPlatform(), ...extras }), handlers));
}
