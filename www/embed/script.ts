// The site's embed.js: the one script, with a lasting name, that another page needs for `<sph-fluid>`.
import "../element/index.ts";
