/** What scripts/lib/seal-site tells the service worker about the build. */
declare const RELEASE: {
  /** Changes with any byte of any file. */
  hash: string;
  /** The folder that is named after its contents, with a slash at the end. */
  folder: string;
  /** The SHA-256 of each file, in hexadecimal, by its path in the site. */
  files: Record<string, string>;
};
