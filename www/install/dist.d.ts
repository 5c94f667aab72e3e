// What `cargo xtask dist` defines ahead of service-worker.js.
declare const VERSION: string;
declare const FILES: string[];
/** What a visit needs before its first click, apart from its language. */
declare const FIRST_FILES: string[];
/** The file of each language but English, by its code. */
declare const TRANSLATIONS: Record<string, string | undefined>;
