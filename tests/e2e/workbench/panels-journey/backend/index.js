export default async function backend(app) {
  app.post('/bookings', async ({ body }) => ({ reference: 'REAL-42', charged: body.card }));
}
