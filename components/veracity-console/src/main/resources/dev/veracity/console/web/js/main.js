import { createApp } from './base/vue.js';
import { App } from './shell/app.js';

createApp({ render: () => App({}) }).mount('#app');
