export * from '/webjars/vue/3.1.4/dist/vue.runtime.esm-browser.prod.js';
