import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { comparisonPage } from '../../src/render/comparison.js';
import { htmlDocument, htmlHead, htmlTail } from '../../src/render/html.js';
import { toResult } from '../../src/render/result.js';
import { alignDocuments } from '../../src/score/score.js';
import { resolved } from './support.js';

const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .map((folder) => join(folder, 'chromium'))
  .find(existsSync);

const MARKUP = `"'></span></script><script>document.title='broken'</script><img/src=x/onerror=alert(1)>&amp;`;

/** Five tokens, of which the first is markup, in a document whose id is markup too. */
function hostile(chains: string[]) {
  const [document, adapted] = resolved(
    'en',
    ['x/NNP/2/nsubj fed/VBD/0/root her/PRP$/4/nmod:poss cat/NN/2/obj it/PRP/2/dep'],
    chains,
  );
  document.sentences[0].tokens[0].form = document.id = MARKUP;
  return [document, adapted] as const;
}

describe.skipIf(!executablePath)('in Chromium', { timeout: 60_000 }, () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath });
  }, 60_000);
  afterAll(() => browser?.close());

  async function open(html: string) {
    const page = await browser.newPage({ offline: true });
    const events = [];
    page.on('request', (request) => events.push(request.url()));
    page.on('pageerror', (error) => events.push(error));
    page.on('console', (message) => events.push(message.text()));
    await page.setContent(html);
    expect(await page.locator('img, body script').count()).toBe(0);
    expect(await page.locator('h2').first().textContent()).toBe(MARKUP);
    expect(events).toEqual([]);
    return page;
  }

  it('shows text as text, and lights one chain of one document', async () => {
    const result = toResult(...hostile(['0 2', '2-3 4']));
    const page = await open(htmlHead() + htmlDocument(result).repeat(2) + htmlTail());
    expect(await page.locator('.text').first().textContent()).toBe(result.text);
    await page.locator('.text').first().getByText('her', { exact: true }).hover();
    expect(await page.locator('.text .lit').allTextContents()).toEqual([MARKUP, 'her']);
    const colours = await page
      .locator('.text .mention')
      .evaluateAll((all) => all.map((one) => getComputedStyle(one).backgroundColor));
    expect(colours[0]).not.toBe(colours[5]);
    expect(colours[5]).not.toBe(colours[6]);
    await page.locator('.chains li').nth(1).focus();
    expect(await page.locator('.text .lit').allTextContents()).toEqual(['her cat', 'it']);
  });

  it('shows the key against the response', async () => {
    const [[key], [response]] = [hostile(['0 2', '2-3 4']), hostile(['0 4', '2', '3'])];
    for (const token of response.sentences[0].tokens) token.form = '';
    const page = await open(
      [...comparisonPage(alignDocuments([key], [response]), MARKUP)].join(''),
    );
    expect(await page.locator('pre').textContent()).toBe(MARKUP);
    expect(await page.locator('[title=missed]').allTextContents()).toEqual(['her cat']);
    expect(await page.locator('[title=spurious]').allTextContents()).toEqual(['cat']);
    await page.locator('td').last().getByText('it', { exact: true }).hover();
    expect(await page.locator('.lit').allTextContents()).toEqual([MARKUP, 'it', MARKUP, 'it']);
  });
});
