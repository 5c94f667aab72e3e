// What `cargo xtask dist` defines ahead of service-worker.js.
declare const VERSION: string;
declare const FILES: string[];
