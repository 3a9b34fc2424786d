import { findProgram } from './chromium.mjs';

export const NO_FIREFOX = 'No Firefox was found: put one on PATH, or name its file in SCARBOOK_FIREFOX.';

export const findFirefox = () =>
  findProgram(process.env.SCARBOOK_FIREFOX, ['firefox-esr', 'firefox', 'firefox.exe']);

/** Playwright's profile turns off updates and telemetry. These are the background services that it leaves on. */
const QUIET = {
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'browser.region.update.enabled': false,
  'browser.topsites.contile.enabled': false,
  'dom.push.connection.enabled': false,
  'extensions.blocklist.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
};

/**
 * Over BiDi, Playwright's `fill` assigns to `value`, which React takes for its own doing and ignores.
 * Run in a page, this has Firefox's editor enter the text instead.
 */
export function fillThroughEditor() {
  Object.defineProperty(window, '__pw_bidiInsertText', {
    get: () => (text) => void document.execCommand('insertText', false, text),
    set() {},
  });
}

/**
 * The `moz-firefox` channel drives an ordinary Firefox, over WebDriver BiDi.
 * From 1.65 on, Playwright needs a command that ESR 153 lacks.
 */
export function firefoxOptions(prefs = {}) {
  return {
    channel: 'moz-firefox',
    firefoxUserPrefs: { ...QUIET, ...prefs },
    // Without this, a released Firefox ignores `services.settings.server`.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
  };
}
