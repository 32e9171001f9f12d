export async function timePage() {}
