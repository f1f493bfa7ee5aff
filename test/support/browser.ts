import { existsSync, statfsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

/** Chromium calls home at every start unless told not to. */
const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** A page lives too briefly to repay V8's optimising compilers, its helper threads or frequent collections. */
const SHORT_LIVED = '--js-flags=--no-maglev --no-opt --single-threaded --min-semi-space-size=16';

/** Chromium obeys only the last such list, so this one repeats what matters of Playwright's. */
const UNWANTED_FEATURES = [
  // Each window would load its address bar's pop-ups as web pages, which costs more than most tests do.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'PreloadTopChromeWebUI',
  // A new process for each navigation, and another kept in reserve.
  'SpareRendererForSitePerProcess',
  'ProactivelySwapBrowsingInstance',
  'RenderDocument',
  // Calls home.
  'AimEnabled',
  'AutofillServerCommunication',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  'Translate',
  // Would upset Playwright.
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'PaintHolding',
  'ThirdPartyStoragePartitioning',
];

function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM_PATH || candidates.find((file) => existsSync(file));
  if (!found) throw new Error('The browser tests need Chromium or Chrome: put it on PATH, or set CHROMIUM_PATH.');
  return found;
}

/** Playwright has Chromium share memory through files on disk, because a container's /dev/shm may be tiny. */
function hasRoomToShareMemory(): boolean {
  if (!existsSync('/dev/shm')) return false;
  const { bavail, bsize } = statfsSync('/dev/shm');
  return bavail * bsize > 2 ** 31;
}

export function launchBrowser(args: string[] = []): Promise<Browser> {
  const lean = `--disable-features=${UNWANTED_FEATURES.join()}`;
  return chromium.launch({
    executablePath: findChromium(),
    args: [...QUIET, SHORT_LIVED, lean, ...args],
    ignoreDefaultArgs: hasRoomToShareMemory() ? ['--disable-dev-shm-usage'] : [],
  });
}
