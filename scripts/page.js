export async function buildPage(){}
