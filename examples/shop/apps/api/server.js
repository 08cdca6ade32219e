import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { addOrder } from './orders.js';

const { PORT = '4000', ORDERS_FILE = 'orders.json' } = process.env;
const load = () => (existsSync(ORDERS_FILE) ? JSON.parse(readFileSync(ORDERS_FILE, 'utf8')) : []);

async function answer(request) {
  if (request.url !== '/orders') return [404, { error: 'Not found' }];
  if (request.method === 'GET') return [200, load()];
  const orders = addOrder(load(), (await json(request)).email);
  writeFileSync(ORDERS_FILE, JSON.stringify(orders));
  return [201, orders.at(-1)];
}

createServer(async (request, response) => {
  const [status, body] = await answer(request).catch((error) => [400, { error: error.message }]);
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}).listen(Number(PORT), '127.0.0.1');
