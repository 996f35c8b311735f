import type { Block, Table } from './blocks.js';

/** Paths and error messages are the user's text, and must not turn into markup. */
const escape = (text: string) => text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|&~]/g, '\\$&');

export function toMarkdown(title: string, blocks: readonly Block[]): string {
  const parts = blocks.flatMap((block) => {
    if (block.kind === 'chart') return [];
    if (block.kind === 'table') return [`### ${escape(block.title)}`, table(block)];
    return [(block.kind === 'heading' ? '## ' : '') + escape(block.text)];
  });
  return `${[`# ${title}`, ...parts].join('\n\n')}\n`;
}

function table({ columns, labels, rows }: Table): string {
  const lines = [
    columns.map(({ name, group }) => escape(group ? `${group} ${name}` : name)),
    columns.map((_, i) => (i < labels ? '---' : '--:')),
    ...rows.map((row) => row.map((cell) => escape(cell.text))),
  ];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
