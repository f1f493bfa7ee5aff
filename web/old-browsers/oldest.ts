/** The oldest browsers that play. The build, its check and the message to older browsers all follow this list. */
export const OLDEST = { chrome: 100, edge: 100, firefox: 115, safari: 15, ios: 15 } as const;

export const TARGET: string[] = Object.entries(OLDEST).map(([browser, version]) => `${browser}${version}`);
