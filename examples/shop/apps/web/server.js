import { readFileSync } from 'node:fs';
import { createServer, request as forward } from 'node:http';

const { PORT = '3000', API_URL = 'http://127.0.0.1:4000' } = process.env;

createServer((request, response) => {
  if (request.url === '/orders') {
    const upstream = forward(`${API_URL}/orders`, { method: request.method }, (reply) => {
      reply.pipe(response.writeHead(reply.statusCode, reply.headers));
    });
    request.pipe(upstream).on('error', () => response.writeHead(502).end());
  } else {
    response.writeHead(200, { 'content-type': 'text/html' }).end(readFileSync(new URL('index.html', import.meta.url)));
  }
}).listen(Number(PORT), '127.0.0.1');
