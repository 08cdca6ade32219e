import { createInterface } from 'node:readline/promises';

const url = `${process.env.API_URL ?? 'http://127.0.0.1:4000'}/orders`;
const [command] = process.argv.slice(2);

if (command === 'list') {
  const orders = await (await fetch(url)).json();
  console.log(orders.map(({ number, email }) => `#${number} ${email}`).join('\n') || 'No orders');
} else if (command === 'order') {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const email = await terminal.question("Customer's email? ");
  terminal.close();
  const order = await (await fetch(url, { method: 'POST', body: JSON.stringify({ email }) })).json();
  console.log(order.error ?? `Placed order #${order.number}`);
  process.exitCode = order.error ? 1 : 0;
} else {
  console.log('Usage: shop list|order');
  process.exitCode = 64;
}
