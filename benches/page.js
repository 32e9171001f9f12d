export async function timePage(){}
