export function addOrder(orders, email) {
  if (!/^\S+@\S+$/.test(email ?? '')) throw new Error('An email address is needed');
  return [...orders, { number: orders.length + 1, email }];
}
