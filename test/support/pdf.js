import { readFileSync } from 'node:fs';
import { getDocument, OPS } from 'pdfjs-dist/legacy/build/pdf.mjs';

/** Reads a PDF with PDF.js. Each page has its size, its texts with their places, and the names of its operators. */
export async function readPdf(path) {
  const names = new Map(Object.entries(OPS).map(([name, code]) => [code, name]));
  const pdf = await getDocument({ data: new Uint8Array(readFileSync(path)), stopAtErrors: true }).promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const operators = new Set((await page.getOperatorList()).fnArray.map((code) => names.get(code)));
    const [, , width, height] = page.view;
    const texts = (await page.getTextContent()).items
      .filter(({ str }) => str.trim() !== '')
      .map(({ str, transform, width: textWidth, fontName }) => {
        const font = page.commonObjs.get(fontName);
        return {
          text: str,
          left: transform[4],
          right: transform[4] + textWidth,
          baseline: height - transform[5],
          size: transform[0],
          font: font.name.replace(/^\w+\+/, ''),
          isEmbedded: !font.missingFile,
        };
      });
    pages.push({ width, height, texts, operators, text: texts.map(({ text }) => text).join(' ') });
  }
  await pdf.loadingTask.destroy();
  return pages;
}
