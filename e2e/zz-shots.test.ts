import { addScreen, addWall, addFeed } from '#server/testing/screens.ts';
import { addLayout } from '#server/testing/layouts.ts';
import { test } from './support/test.ts';
const D='/tmp/team/notes/walls/';
test.use({locale:'de-DE', viewport:{width:390,height:844}});
test('shots', async ({ page, context, signedIn: owner }) => {
  await owner.addVideo();
  const f=await addFeed(owner,'Side'); await owner.ok('POST',`/api/feeds/${f.id}/items`,{content:await owner.announcement({title:'Fresh pies'})});
  const layout=await addLayout(owner,[owner.feedId,f.id],{strip:{hasLogo:true,hasClock:true,hasDate:true}});
  const tvs=[];
  for (const name of ['A','B','C','D']) { const s=await addScreen(owner,{name}); const p=await context.newPage(); await p.setViewportSize({width:640,height:360}); await p.goto('/screen#'+s.token); tvs.push({...s,p}); }
  const wall=await addWall(owner,tvs,{columns:2,rows:2,columnGapMm:30,rowGapMm:30});
  await page.waitForTimeout(3000);
  for(const i of [0,1,2,3]) await tvs[i].p.screenshot({path:`${D}p${i}.png`});
  await owner.ok('PATCH','/api/walls/'+wall.id,{layoutId:layout.id});
  await owner.request('POST','/api/messages',{text:'Running late today'}); await page.waitForTimeout(3000);
  for(const i of [0,1,2,3]) await tvs[i].p.screenshot({path:`${D}c${i}.png`});
  for(const t of tvs) await t.p.close();
  const shot=async(n)=>{await page.waitForTimeout(900);await page.screenshot({path:`${D}${n}-390.png`,fullPage:true});};
  await page.goto('/walls/new'); await shot('new');
  await page.goto('/walls/'+wall.id); await page.locator('[aria-pressed]').nth(0).waitFor(); await shot('placing');
  await page.getByRole('button',{name:'Alle drehen'}).click(); await page.locator('[inputmode]').nth(1).fill('x'); await shot('placed');
});
