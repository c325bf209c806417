/** What scripts/lib/finish-site tells the service worker about the build. */
declare const RELEASE: {
  /** Changes with any byte of any file. */
  hash: string;
  /** Relative to the site. The page itself is the empty string. */
  files: string[];
  /** The files with a hash in their name, all of which the page refers to. */
  hashed: string[];
};
